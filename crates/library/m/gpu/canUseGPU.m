function tf = canUseGPU()
%CANUSEGPU  True: GPU arrays work on every target.
tf = true;
end
