function id = getpid()
%GETPID  The identifier of the process (Octave).
id = __service__('process_id', 'read', {'double'});
end
