function troubled(scale)
% Each iteration notes in done.txt that it has run. $TROUBLE is what happens on rank 1 from the ninth on.
disp('serial');
x = scale * (1:24);
y = zeros(1, 24);
parfor i = 1:24
    trouble = getenv('TROUBLE');
    is_struck = i > 8 && strcmp(getenv('OMPI_COMM_WORLD_RANK'), '1');
    if is_struck && strcmp(trouble, 'error')
        error('Out of luck.');
    elseif is_struck && ~isempty(trouble)
        system(['kill -', trouble, ' $PPID']);
    elseif i > 8 && ~isempty(trouble)
        pause(600);
    end
    y(i) = x(i) + floor(1000 * rand) / 1000;
    note = fopen('done.txt', 'a');
    fprintf(note, '%d\n', i);
    fclose(note);
    fprintf('%d ', i);
end
fprintf('%.3f\n', sum(y));
end
