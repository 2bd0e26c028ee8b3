function y = wthresh(x, kind, threshold)
%WTHRESH  Zeros what is within the THRESHOLD of zero. The KIND 's' (soft) also shrinks the rest; 'h' (hard) does not.
y = choose(strncmpi(kind, 's', 1), sign(x) .* max(abs(x) - threshold, 0), x .* (abs(x) > threshold));
end
