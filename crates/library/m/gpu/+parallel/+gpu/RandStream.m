function s = RandStream(varargin)
%RANDSTREAM  The same as RandStream, whose global stream gives GPU arrays their keys too.
s = builtin('RandStream', varargin{:});
end
