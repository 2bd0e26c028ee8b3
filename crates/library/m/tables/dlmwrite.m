function dlmwrite(file, M, varargin)
%DLMWRITE  Writes a matrix as text: DLMWRITE(FILE, M, DELIMITER, R, C) first leaves R rows and C columns empty.
%   Takes '-append', 'delimiter', 'precision' (digits or a format), 'roffset', 'coffset' and 'newline' 'pc'.
[delimiter, offsets] = deal(',', {});
if nargin > 2 && numel(varargin{1}) <= 2
    delimiter = varargin{1};
    offsets = leading_values(varargin{2:end});
end
delimiter = strrep(option_value('delimiter', delimiter, varargin{:}), '%', '%%');
precision = option_value('precision', 5, varargin{:});
if ischar(M)
    precision = '%c';
elseif ~ischar(precision)
    precision = sprintf('%%.%dg', precision);
end
[height, width] = size(M);
numbers = reshape(real(M), height, width).';
if ~isreal(M)
    numbers = [numbers(:), reshape(imag(M).', [], 1)].';
    precision = [precision, '%+', precision(2:end), 'i'];
end
ending = choose(has_option('pc', varargin{:}), '\r\n', '\n');
margin = repmat(delimiter, 1, option_value('coffset', argument(2, 0, offsets{:}), varargin{:}));
blank_line = [margin, repmat(delimiter, 1, width - 1), ending];
[fid, problem] = fopen(file, choose(has_option('-append', varargin{:}), 'a', 'w'));
if fid < 0
    error('MATLAB:dlmwrite:FileOpenFailure', 'Unable to write file ''%s'': %s.', file, problem);
end
fprintf(fid, repmat(blank_line, 1, option_value('roffset', argument(1, 0, offsets{:}), varargin{:})));
if ~isempty(M)
    fprintf(fid, [margin, repmat([precision, delimiter], 1, width - 1), precision, ending], numbers);
end
if fclose(fid) < 0
    error('MATLAB:dlmwrite:FileWriteFailure', 'Unable to write all of file ''%s''.', file);
end
end
