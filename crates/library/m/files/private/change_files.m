function problem = change_files(action, varargin)
%CHANGE_FILES  Does one of the actions of fv_change_files, and gives '' or the reason why it could not.
problem = __service__('change_files', 'write', {'text'}, action, varargin{:});
end
