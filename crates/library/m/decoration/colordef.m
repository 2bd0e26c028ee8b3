function colordef(varargin)
%COLORDEF  Is ignored, with a note.
ignored(0, 'colordef');
end
