function gend()
%GEND  Ends a GFOR loop, and runs it.
fauve_engine('gend');
end
