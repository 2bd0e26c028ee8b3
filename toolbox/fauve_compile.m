function twin = fauve_compile(name, examples, varargin)
%FAUVE_COMPILE  Builds NAME_mex, a compiled twin of the function NAME, in the current folder.
%   FAUVE_COMPILE('f', {X, Y}) compiles f for inputs like X and Y: of the same class, and of any size with the same
%   extents of 1. Further arguments are flags of `fauve build`, as in FAUVE_COMPILE('f', {X}, '--target', 'cuda').
%   TWIN = FAUVE_COMPILE(...) gives a handle to it.
if isa(name, 'function_handle')
    name = func2str(name);
end
if nargin < 2
    examples = {};
elseif ~iscell(examples)
    examples = [{examples}, varargin];
    varargin = {};
end
file = source_file(name);
types = strjoin(cellfun(@example_type, examples(:)', 'UniformOutput', false), ', ');
if ~any(strncmp(varargin, '--target', 8))
    varargin = [varargin, {'--target', 'cpu'}];
end
if exist('OCTAVE_VERSION', 'builtin')
    [host, home] = deal({'--dialect', 'octave'}, fullfile(matlabroot, {'share', 'lib'}));
else
    [host, home] = deal({'--matlab', matlabroot}, {matlabroot});
end
folders = strsplit(path, pathsep);
folders = folders(~startsWith(folders, [home, {fileparts(mfilename('fullpath'))}]) & isfolder(folders));

scratch = tempname;
tidy = onCleanup(@() system(['rm -rf ', quoted(scratch)])); %#ok<NASGU>
words = [{fauve_engine('compiler'), 'build', file, '--emit', 'mex', '--args', types, '-o', scratch}, host, ...
    strcat('-I', folders), varargin];
[status, messages] = system([strjoin(cellfun(@quoted, words, 'UniformOutput', false), ' '), ' 2>&1']);
if status ~= 0
    error('fauve:compiler', '%s', regexprep(strtrim(messages), '^error: ', ''));
end
fprintf('%s', messages);
clear([name, '_mex']);
movefile(fullfile(scratch, [name, '.', mexext]), [name, '_mex.', mexext], 'f');
rehash;
if nargout > 0
    twin = str2func([name, '_mex']);
end
end

function file = source_file(name)
file = which(name);
if ~endsWith(file, '.m')
    error('fauve:compiler', 'There is no file %s.m on the path.', name);
end
end

function word = quoted(word)
word = ['''', strrep(word, '''', '''\'''''), ''''];
end
