function tf = usejava(~)
%USEJAVA  Whether a feature of Java is available. None is.
tf = false;
end
