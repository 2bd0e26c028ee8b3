function clearpoints(h)
%CLEARPOINTS  Empties an animatedline.
set(h, 'XData', [], 'YData', [], 'ZData', []);
end
