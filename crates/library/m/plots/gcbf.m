function h = gcbf(varargin)
%GCBF  The figure whose callback is running, of which there is none.
h = [];
end
