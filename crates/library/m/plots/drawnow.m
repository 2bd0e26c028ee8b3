function drawnow(varargin)
%DRAWNOW  Hands the figures to the page of --live, without waiting for it. With no such page it does nothing.
if __provided__('figures') && ~__provided__('no_heap')
    __service__('graphics_if_any', 'write', {}, 'drawnow');
end
end
