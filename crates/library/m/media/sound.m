function sound(varargin)
%SOUND  Plays a signal. A compiled program has no speaker, so it says so once and goes on.
persistent has_said
if isempty(has_said)
    has_said = true;
    warning('fauve:sound', 'Sound is not played. audiowrite saves it to a file.');
end
end
