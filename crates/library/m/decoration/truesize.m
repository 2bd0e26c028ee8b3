function truesize(varargin)
%TRUESIZE  Is ignored, with a note.
ignored(0, 'truesize');
end
