function [data, count] = fscanf(fid, format, varargin)
%FSCANF  Reads formatted data from a file, as sscanf does from text.
[data, count] = __service__('fscanf', 'write', {'double(:,:)', 'double'}, fid, format, varargin{:});
data = scanned(data, format, varargin{:});
end
