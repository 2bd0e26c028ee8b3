function result = iskeyword(name)
%ISKEYWORD  Whether NAME is a reserved word. Without an argument it lists them.
result = {'break'; 'case'; 'catch'; 'classdef'; 'continue'; 'else'; 'elseif'; 'end'; 'for'; 'function'; 'global'; ...
    'if'; 'otherwise'; 'parfor'; 'persistent'; 'return'; 'spmd'; 'switch'; 'try'; 'while'};
if nargin > 0
    result = any(strcmp(name, result));
end
end
