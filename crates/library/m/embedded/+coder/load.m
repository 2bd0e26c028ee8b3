function s = load(varargin)
%LOAD  As load, with an output. The file is read when the program runs.
s = builtin('load', varargin{:});
end
