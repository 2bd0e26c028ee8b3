function h = gcbo(varargin)
%GCBO  The object whose callback is running, of which there is none.
h = [];
end
