function exception = __caught__
%__CAUGHT__  The MException that `catch e` receives.
exception = MException.last();
end
