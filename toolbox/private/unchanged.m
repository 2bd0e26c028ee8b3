function varargout = unchanged(~, varargin)
%UNCHANGED  Arrays of the host are computed already, and the device is idle between the engine's calls.
varargout = varargin(1:nargout);
end
