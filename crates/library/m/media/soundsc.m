function soundsc(varargin)
%SOUNDSC  Plays a signal at full volume. A compiled program has no speaker, so it says so once and goes on.
sound();
end
