function seconds = etime(later, earlier)
%ETIME  The seconds between two results of clock, or between rows of them.
days = datenum(later(:, 1:3)) - datenum(earlier(:, 1:3));
seconds = 86400 * days + (later(:, 4:6) - earlier(:, 4:6)) * [3600; 60; 1];
end
