function varargout = listdlg(varargin)
%LISTDLG  Is an error, since a compiled program has no window in which to ask.
__fault__('fauve:interaction', 'listdlg needs a window, and a compiled program has none. Put the answer in the code.');
end
