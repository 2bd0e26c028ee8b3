function value = jsondecode(text)
%JSONDECODE  The value that JSON text spells. Arrays of like items become arrays, and the others cells.
value = __service__('jsondecode', 'pure', {'double(:,:,:) | any'}, text);
end
