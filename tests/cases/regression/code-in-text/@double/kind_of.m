function name = kind_of(~)
name = 'double';
end
