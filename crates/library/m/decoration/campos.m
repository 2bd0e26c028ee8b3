function campos(varargin)
%CAMPOS  Is ignored, with a note.
ignored(0, 'campos');
end
