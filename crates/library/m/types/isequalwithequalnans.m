function tf = isequalwithequalnans(varargin)
%ISEQUALWITHEQUALNANS  The old name of isequaln.
tf = isequaln(varargin{:});
end
