function varargout = waitforbuttonpress(varargin)
%WAITFORBUTTONPRESS  Is an error, since a compiled program has no window in which to ask.
__fault__('fauve:interaction', 'waitforbuttonpress needs a window, and a compiled program has none. Put the answer in the code.');
end
