function datetick(varargin)
%DATETICK  Is ignored, with a note.
ignored(0, 'datetick');
end
