function more(varargin)
%MORE  Turns paging of output on or off. A compiled program never pages, so it does nothing.
end
