function [Y, t, X] = lsim(varargin)
%LSIM  [Y, T, X] = LSIM(MODEL, U, T, START, METHOD) is the response to the inputs U at even times. Between samples they
%   are held ('zoh') or linear ('foh'); by default held if they jump. Without results it draws the response.
[system, rest] = leading_system(varargin{:});
U = double(choose(isrow(rest{1}), rest{1}(:), rest{1}));
t = reshape(argument(2, (0:size(U, 1) - 1) * abs(system.Ts), rest{:}), [], 1);
if size(U, 1) ~= numel(t)
    U = U.';
end
is_smooth = all(max(abs(diff(U, 1, 1)), [], 1) <= 0.75 * range(U, 1));
[response, X] = simulated(system, U, t, argument(1, 0, parameter(3, 0, rest{:})), ...
    has_option('foh', rest{:}) || (is_smooth && ~has_option('zoh', rest{:})));
if nargout == 0
    draw_in_time('Linear Simulation Results', t, response);
else
    Y = response;
end
if ~isobject(varargin{1})
    t = X;
end
end
