function varargout = helpdlg(message, varargin)
%HELPDLG  Writes a message to standard error, in place of a dialog box.
varargout = dialog_message(nargout, '', message);
end
