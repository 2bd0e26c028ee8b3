function date = clock
%CLOCK  The local time, as [year month day hour minute seconds].
date = reshape(__service__('clock', 'clock', {'double(1,:)'}), 1, 6);
end
