function delimiters = white_space()
%WHITE_SPACE  The default delimiters, as a cell.
delimiters = {' ', char(9), char(10), char(11), char(12), char(13)};
end
