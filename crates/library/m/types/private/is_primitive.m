function tf = is_primitive(x)
%IS_PRIMITIVE  Whether X holds numbers, characters or truth values.
tf = isa(x, 'numeric') || isa(x, 'logical') || isa(x, 'char');
end
