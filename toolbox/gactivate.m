function gactivate()
%GACTIVATE  Opens the device now, rather than when it is first needed.
[~] = fauve_engine('describe');
end
