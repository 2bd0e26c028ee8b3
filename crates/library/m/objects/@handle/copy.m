function copies = copy(handles)
%COPY  New objects with the same properties, for a class that inherits from matlab.mixin.Copyable.
if ~isa(handles, 'matlab.mixin.Copyable')
    __fault__('MATLAB:UndefinedFunction', 'Only a class that inherits from matlab.mixin.Copyable has copy.');
end
copies = handles;
for k = 1:numel(handles)
    copies(k) = copyElement(handles(k));
end
end
