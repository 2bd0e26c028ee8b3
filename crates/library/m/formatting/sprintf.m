function [text, problem] = sprintf(format, varargin)
%SPRINTF  Formats data as text. The format repeats until the elements of the arguments run out.
%#keeps-strings
[is_known, text] = __format__(format, varargin{:});
if ~is_known
    text = __service__('sprintf', 'pure', {'char(1,:)'}, format, varargin{:});
end
if isa(format, 'string')
    text = __strings__({text});
end
problem = '';
end
