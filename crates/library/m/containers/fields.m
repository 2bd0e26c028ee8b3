function names = fields(s)
%FIELDS  An old name of fieldnames.
names = fieldnames(s);
end
