function brighten(varargin)
%BRIGHTEN  Is ignored, with a note.
ignored(0, 'brighten');
end
