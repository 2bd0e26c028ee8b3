function varargout = warndlg(message, varargin)
%WARNDLG  Writes a message to standard error, in place of a dialog box.
varargout = dialog_message(nargout, 'Warning: ', message);
end
