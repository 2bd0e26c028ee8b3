function material(varargin)
%MATERIAL  Is ignored, with a note.
ignored(0, 'material');
end
