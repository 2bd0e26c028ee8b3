function draw_in_time(heading, varargin)
%DRAW_IN_TIME  Draws curves, as plot takes them, against time.
plot(varargin{:});
title(heading);
xlabel('Time (seconds)');
ylabel('Amplitude');
end
