function name = kind_of(~)
name = 'cell';
end
