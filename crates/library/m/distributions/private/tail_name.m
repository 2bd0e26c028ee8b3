function name = tail_name(varargin)
%TAIL_NAME  'upper' if the arguments have it, and otherwise 'lower'.
name = choose(has_option('upper', varargin{:}), 'upper', 'lower');
end
