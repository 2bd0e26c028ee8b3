function camtarget(varargin)
%CAMTARGET  Is ignored, with a note.
ignored(0, 'camtarget');
end
