function c = newline()
%NEWLINE  The line feed character.
c = __cast__(10, 'char');
end
