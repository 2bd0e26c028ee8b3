function publish_result(x)
if evalin('base', 'exist(''limit'', ''var'')')
    assignin('base', 'result', x + evalin('base', 'limit * 2'));
end
evalin('base', 'limit = limit + 1;');
end
