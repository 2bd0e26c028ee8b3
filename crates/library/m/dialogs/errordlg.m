function varargout = errordlg(message, varargin)
%ERRORDLG  Writes a message to standard error, in place of a dialog box.
varargout = dialog_message(nargout, 'Error: ', message);
end
