function parts = read_dates(texts, varargin)
%READ_DATES  A row [year month day hour minute second] for each text. A format, a pivot year or both may follow.
today = clock;
[format, pivot] = deal([], today(1) - 50);
for k = 1:numel(varargin)
    if ischar(varargin{k})
        format = varargin{k};
    else
        pivot = varargin{k};
    end
end
parts = __service__('read_dates', 'pure', {'double(:,6)'}, checked_texts(text_cells(texts)), format, today(1), pivot);
end
