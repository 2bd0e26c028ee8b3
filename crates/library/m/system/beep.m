function beep(varargin)
%BEEP  Sounds the desktop's bell. A compiled program has none, so it does nothing.
end
