function orient(varargin)
%ORIENT  Is ignored, with a note.
ignored(0, 'orient');
end
