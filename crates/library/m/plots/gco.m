function h = gco(varargin)
%GCO  The object that was last clicked, of which there is none.
h = [];
end
